import { generated, type Resources, resourcesOfType } from "./framework";
import type { StackSettings } from "./settings";

/** Throttles both APIs, and the routes of `heavy` more tightly. */
export function addThrottles(
  resources: Resources,
  { throttle, heavyThrottle }: StackSettings,
): void {
  const heavyRoutes = resourcesOfType(resources, "AWS::ApiGatewayV2::Route").filter(([, route]) =>
    JSON.stringify(route.Properties.Target).includes('"HttpApiIntegrationHeavy"'),
  );
  const stage = generated(resources, "HttpApiStage");
  stage.Properties.DefaultRouteSettings = { ...throttle };
  stage.Properties.RouteSettings = Object.fromEntries(
    heavyRoutes.map(([, route]) => [route.Properties.RouteKey, { ...heavyThrottle }]),
  );
  // The gateway refuses settings for a route that it does not have yet.
  stage.DependsOn = [stage.DependsOn ?? [], heavyRoutes.map(([id]) => id)].flat();

  generated(resources, "WebsocketsDeploymentStage").Properties.DefaultRouteSettings = {
    ...throttle,
  };
}
