import { formatPrice } from "money";

export const totalLabel = (cents) => `Total: ${formatPrice(cents)}`;
