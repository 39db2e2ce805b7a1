/* global test, expect, vi */
import { render } from "@testing-library/react";
import { Chart } from "./Chart.jsx";

vi.mock("./Chart.jsx", () => {
  const Chart = ({ title }) => <p>{title}</p>;
  return { Chart };
});

function Page({ title }) {
  return <Chart title={title} />;
}

test("renders the mock", () => {
  expect(render(<Page title="Tea" />).container.textContent).toBe("Tea");
  expect(String(Page)).toContain("slotFor");
});
