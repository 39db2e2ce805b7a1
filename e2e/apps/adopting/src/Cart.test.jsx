/* global test, expect */
import { fireEvent, render, screen } from "@testing-library/react";
import { Cart } from "./Cart.jsx";

test("shows prices in the chosen language", () => {
  render(<Cart prices={[150, 1200]} />);
  fireEvent.click(screen.getByText("Deutsch"));
  expect(screen.getByRole("main").textContent).toContain("1,5012,00Total: 13,50");
});
