// A context's function closes over its state, and every card uses that function.
import { createContext, useContext, useState } from "react";

const Cart = createContext(null);

function makeProducts() {
  return Array.from({ length: 1000 }, (_, id) => ({ id, name: `product ${id}`, price: 1.5 * id }));
}

function CartProvider({ children }) {
  const [lines, setLines] = useState([]);
  const add = (product) => setLines([...lines, product]);
  return <Cart.Provider value={{ lines, add }}>{children}</Cart.Provider>;
}

function ProductCard({ product }) {
  const { add } = useContext(Cart);
  return (
    <article>
      <header>
        <h3>{product.name}</h3>
      </header>
      <footer>
        <span>{product.price.toFixed(2)}</span>
        <button className="change" onClick={() => add(product)}>
          Add
        </button>
      </footer>
    </article>
  );
}

function Total() {
  const { lines } = useContext(Cart);
  return <p>{lines.length} items</p>;
}

export default function Shop() {
  const [products, setProducts] = useState(makeProducts);
  return (
    <CartProvider>
      <button id="create" onClick={() => setProducts(makeProducts())}>
        Create
      </button>
      <button id="clear" onClick={() => setProducts([])}>
        Clear
      </button>
      <Total />
      {products.map((product) => (
        <ProductCard key={product.id} product={product} />
      ))}
    </CartProvider>
  );
}
