import { generated, type Resource, type Resources, resourcesOfType } from "./framework";

const PERIOD_SECONDS = 300;
/** One client that meets its own limit is no cause for mail. */
const REFUSALS_A_PERIOD = 100;

interface Metric {
  Namespace: unknown;
  MetricName: string;
  Dimensions?: { Name: string; Value: unknown }[];
}

interface AlarmSettings {
  email: string;
  table: string;
  logDays: number;
}

/** Mails the operator about errors and throttling. */
export function addAlarms(resources: Resources, { email, table, logDays }: AlarmSettings): void {
  const functions = resourcesOfType(resources, "AWS::Lambda::Function").map(([id]) => id);
  const gateway = awsMetrics("ApiGateway", "ApiId", { Ref: "HttpApi" });
  const database = awsMetrics("DynamoDB", "TableName", table);
  const loggedErrors = ownMetric("LoggedErrors");
  const refusals = ownMetric("RefusedRequests");

  // The gateway has no metric for its 429s, so they are counted from an access log.
  generated(resources, "HttpApiStage").Properties.AccessLogSettings = {
    DestinationArn: { "Fn::GetAtt": ["AccessLogGroup", "Arn"] },
    // No path and no address: a game's id is its key.
    Format:
      '{"requestId":"$context.requestId","route":"$context.routeKey","status":"$context.status"}',
  };
  Object.assign(resources, {
    AlarmTopic: {
      Type: "AWS::SNS::Topic",
      Properties: { Subscription: [{ Protocol: "email", Endpoint: email }] },
    },
    AccessLogGroup: { Type: "AWS::Logs::LogGroup", Properties: { RetentionInDays: logDays } },
    RefusalsFilter: countLines("AccessLogGroup", '{ $.status = "429" }', refusals),
    RefusalsAlarm: alarm(refusals, "Many requests were answered 429.", REFUSALS_A_PERIOD),
    ServerErrorsAlarm: alarm(gateway("5xx"), "A request was answered 5xx."),
    LoggedErrorsAlarm: alarm(loggedErrors, "A function logged an error."),
    // A function behind the HTTP API shows its crashes as 5xx.
    SocketCrashesAlarm: alarm(
      functionMetric("SocketLambdaFunction", "Errors"),
      "The socket function crashed or timed out.",
    ),
    ReadThrottlesAlarm: alarm(database("ReadThrottleEvents"), "DynamoDB throttled reads."),
    WriteThrottlesAlarm: alarm(database("WriteThrottleEvents"), "DynamoDB throttled writes."),
  });
  for (const id of functions) {
    const name = id.replace("LambdaFunction", "");
    resources[`${name}ErrorsFilter`] = countLines(
      `${name}LogGroup`,
      '{ $.level = "error" }',
      loggedErrors,
    );
    resources[`${name}ThrottlesAlarm`] = alarm(
      functionMetric(id, "Throttles"),
      `The ${name.toLowerCase()} function ran out of concurrency.`,
    );
  }
}

function awsMetrics(service: string, Name: string, Value: unknown): (name: string) => Metric {
  return (MetricName) => ({
    Namespace: `AWS/${service}`,
    MetricName,
    Dimensions: [{ Name, Value }],
  });
}

function functionMetric(id: string, name: string): Metric {
  return awsMetrics("Lambda", "FunctionName", { Ref: id })(name);
}

function ownMetric(MetricName: string): Metric {
  return { Namespace: { Ref: "AWS::StackName" }, MetricName };
}

function countLines(logGroup: string, FilterPattern: string, metric: Metric): Resource {
  const { Namespace: MetricNamespace, MetricName } = metric;
  return {
    Type: "AWS::Logs::MetricFilter",
    Properties: {
      LogGroupName: { Ref: logGroup },
      FilterPattern,
      MetricTransformations: [{ MetricNamespace, MetricName, MetricValue: "1" }],
    },
  };
}

function alarm(metric: Metric, AlarmDescription: string, Threshold: number = 1): Resource {
  return {
    Type: "AWS::CloudWatch::Alarm",
    Properties: {
      ...metric,
      AlarmDescription,
      Statistic: "Sum",
      Period: PERIOD_SECONDS,
      EvaluationPeriods: 1,
      ComparisonOperator: "GreaterThanOrEqualToThreshold",
      Threshold,
      TreatMissingData: "notBreaching",
      AlarmActions: [{ Ref: "AlarmTopic" }],
    },
  };
}
