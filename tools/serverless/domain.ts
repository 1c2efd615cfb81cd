import type { Template } from "./framework";
import type { Domain } from "./settings";

/** The stack's output that the operator's DNS record must point at. */
export const DOMAIN_TARGET = "DomainTarget";

/** Serves the page and the API under the operator's name. Sockets cannot share it, and need none. */
export function addDomain(template: Template, { name, certificateArn }: Domain): void {
  Object.assign(template.Resources, {
    Domain: {
      Type: "AWS::ApiGatewayV2::DomainName",
      Properties: {
        DomainName: name,
        DomainNameConfigurations: [
          { CertificateArn: certificateArn, EndpointType: "REGIONAL", SecurityPolicy: "TLS_1_2" },
        ],
      },
    },
    DomainMapping: {
      Type: "AWS::ApiGatewayV2::ApiMapping",
      Properties: {
        ApiId: { Ref: "HttpApi" },
        DomainName: { Ref: "Domain" },
        Stage: { Ref: "HttpApiStage" },
      },
    },
  });
  template.Outputs[DOMAIN_TARGET] = {
    Description: `The target of the CNAME record for ${name}`,
    Value: { "Fn::GetAtt": ["Domain", "RegionalDomainName"] },
  };
}
