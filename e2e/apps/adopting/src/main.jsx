import { createRoot } from "react-dom/client";
import { Cart } from "./Cart.jsx";

createRoot(document.getElementById("root")).render(<Cart prices={[150, 1200]} />);
