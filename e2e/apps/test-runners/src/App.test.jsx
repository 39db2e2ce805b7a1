/* global test, expect */
import { fireEvent, render, screen } from "@testing-library/react";
import { App } from "./App.tsx";

test("picks a row", () => {
  render(<App />);
  fireEvent.click(screen.getByText("Milk"));
  expect(screen.getByText("Picked Milk")).toBeTruthy();
  const renders = screen.getAllByRole("listitem").map(({ dataset }) => dataset.renders - 1);
  console.log(`rendered again: ${renders}`);
});
