// Makes the fixture of a new format version: npm run fixture
import { FORMAT_VERSION } from "../../lib/store/item";
import { useApi } from "../support/api";
import { answerTo, SETTINGS, storeEverything } from "./everything";
import { readFixture, writeFixture } from "./fixture";

const api = useApi(SETTINGS);

test(`records format ${FORMAT_VERSION}`, async () => {
  const { requests, ticket } = await storeEverything(api);
  const items = await api.database.items();
  const exchanges = [];
  for (const request of requests) exchanges.push({ request, answer: await answerTo(api, request) });
  writeFixture(FORMAT_VERSION, { now: api.now, ticket, items, exchanges });
  expect(readFixture(FORMAT_VERSION).items).toHaveLength(items.length);
});
