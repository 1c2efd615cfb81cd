import { setTimeout as sleep } from "node:timers/promises";
import { CreateTableCommand, DescribeTableCommand } from "@aws-sdk/client-dynamodb";
import { connect, type TableAddress } from "./connection";

const POLL_MS = 20;
const MAX_POLLS = 1500;

/** The same shape as the table in `serverless.yml`. */
export const TABLE_SHAPE = {
  BillingMode: "PAY_PER_REQUEST" as const,
  AttributeDefinitions: [
    { AttributeName: "pk", AttributeType: "S" as const },
    { AttributeName: "sk", AttributeType: "S" as const },
  ],
  KeySchema: [
    { AttributeName: "pk", KeyType: "HASH" as const },
    { AttributeName: "sk", KeyType: "RANGE" as const },
  ],
};

/** For local runs: on AWS, CloudFormation makes the table. */
export async function createTableIfMissing(address: TableAddress): Promise<void> {
  const client = connect(address);
  const TableName = address.name;
  try {
    await client.send(new CreateTableCommand({ TableName, ...TABLE_SHAPE })).catch((error) => {
      if (error.name !== "ResourceInUseException") throw error;
    });
    for (let poll = 0; poll < MAX_POLLS; poll++) {
      const { Table } = await client.send(new DescribeTableCommand({ TableName }));
      if (Table?.TableStatus === "ACTIVE") return;
      await sleep(POLL_MS);
    }
    throw new Error(`The table ${TableName} did not become active.`);
  } finally {
    client.destroy();
  }
}
