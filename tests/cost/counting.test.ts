import { useApi } from "../support/api";

const api = useApi();

test("calls made together are one round trip, and calls made in turn are one each", async () => {
  const call = () => api.get("/v1/health");
  const inTurn = (count) => (count === 1 ? call() : call().then(() => inTurn(count - 1)));
  expect(await api.roundTripsOf(async () => {})).toBe(0);
  expect(await api.roundTripsOf(() => Promise.all([call(), call(), call()]))).toBe(1);
  expect(await api.roundTripsOf(() => Promise.all([inTurn(2), inTurn(4), call()]))).toBe(4);
});
