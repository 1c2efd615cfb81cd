import type { Resources } from "./framework";

/** As percentages of the budget. */
const WARNINGS = [
  ["ACTUAL", 50],
  ["ACTUAL", 80],
  ["ACTUAL", 100],
  ["FORECASTED", 100],
] as const;

/** Mails the operator as the account's spending nears the budget. It stops nothing. */
export function addBudget(resources: Resources, dollars: number, email: string): void {
  resources.Budget = {
    Type: "AWS::Budgets::Budget",
    Properties: {
      // It has no name, since a new address replaces the budget, and a name would then clash.
      Budget: {
        BudgetType: "COST",
        TimeUnit: "MONTHLY",
        BudgetLimit: { Amount: dollars, Unit: "USD" },
        // A new account's credits would hide the spending until they ran out.
        CostTypes: { IncludeCredit: false, IncludeRefund: false },
      },
      NotificationsWithSubscribers: WARNINGS.map(([NotificationType, Threshold]) => ({
        Notification: {
          NotificationType,
          ComparisonOperator: "GREATER_THAN",
          Threshold,
          ThresholdType: "PERCENTAGE",
        },
        Subscribers: [{ SubscriptionType: "EMAIL", Address: email }],
      })),
    },
  };
}
