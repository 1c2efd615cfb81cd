// The least that a handler can do with DynamoDB, for the real one to be compared with.
import { DynamoDBClient, GetItemCommand, PutItemCommand } from "@aws-sdk/client-dynamodb";

const client = new DynamoDBClient({ endpoint: process.env.DYNAMODB_ENDPOINT });
const TableName = process.env.TABLE_NAME;
const Key = { pk: { S: "bare" }, sk: { S: "bare" } };
/** About the size of a Hangman game. */
const data = { S: "x".repeat(450) };

/** Puts one item; for the path `/move`, reads it and writes it back on its version. */
export async function handler({ rawPath }: { rawPath: string }): Promise<{ statusCode: number }> {
  if (rawPath !== "/move") {
    await client.send(
      new PutItemCommand({ TableName, Item: { ...Key, data, version: { N: "0" } } }),
    );
    return { statusCode: 201 };
  }
  const { Item } = await client.send(new GetItemCommand({ TableName, Key, ConsistentRead: true }));
  const seen = Number(Item?.version?.N);
  await client.send(
    new PutItemCommand({
      TableName,
      Item: { ...Item, version: { N: String(seen + 1) } },
      ConditionExpression: "version = :seen",
      ExpressionAttributeValues: { ":seen": { N: String(seen) } },
    }),
  );
  return { statusCode: 200 };
}
