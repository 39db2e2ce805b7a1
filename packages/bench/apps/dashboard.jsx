import { createContext, useContext, useState } from "react";

const REGIONS = ["North", "East", "South", "West"];
const ORDERS = Array.from({ length: 5000 }, (_, id) => ({
  id,
  region: REGIONS[(id * 7) % 4],
  product: `Product ${id % 59}`,
  month: id % 11,
  amount: 10 + ((id * 7919) % 490),
}));

const Settings = createContext(null);

function totalsBy(orders, key) {
  const totals = new Map();
  for (const order of orders) totals.set(order[key], (totals.get(order[key]) ?? 0) + order.amount);
  return [...totals].map(([name, total]) => ({ name, total }));
}

function Money({ amount }) {
  const { currency } = useContext(Settings);
  return (
    <data value={amount}>
      {currency === "EUR" ? `${Math.round(amount * 0.9)} €` : `$${amount}`}
    </data>
  );
}

function Card({ title, children }) {
  return (
    <section className="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Bars({ totals }) {
  const [focused, setFocused] = useState(null);
  const highest = Math.max(...totals.map(({ total }) => total));
  return (
    <ol>
      {totals.map(({ name, total }) => (
        <li
          key={name}
          className={name === focused ? "bar focused" : "bar"}
          onClick={() => setFocused(name)}
        >
          <span style={{ width: `${Math.round((100 * total) / highest)}%` }}>{name}</span>
          <Money amount={total} />
        </li>
      ))}
    </ol>
  );
}

function Largest({ orders }) {
  const largest = orders.toSorted((a, b) => b.amount - a.amount).slice(0, 100);
  return (
    <table>
      <tbody>
        {largest.map((order) => (
          <tr key={order.id}>
            <td>{order.product}</td>
            <td>{order.region}</td>
            <td>
              <Money amount={order.amount} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Overview({ region, seconds }) {
  const orders = ORDERS.filter((order) => region === null || order.region === region);
  const byProduct = totalsBy(orders, "product");
  const byMonth = totalsBy(orders, "month");
  return (
    <div>
      <p>Updated {seconds} s ago</p>
      <Card title="By product">
        <Bars totals={byProduct} />
      </Card>
      <Card title="By month">
        <Bars totals={byMonth} />
      </Card>
      <Card title="Largest orders">
        <Largest orders={orders} />
      </Card>
    </div>
  );
}

export default function Dashboard() {
  const [currency, setCurrency] = useState("USD");
  const [region, setRegion] = useState(null);
  const [seconds, setSeconds] = useState(0);
  return (
    <Settings value={{ currency }}>
      <nav>
        {REGIONS.map((name) => (
          <button
            key={name}
            className="region"
            aria-pressed={name === region}
            onClick={() => setRegion(name)}
          >
            {name}
          </button>
        ))}
        <button id="currency" onClick={() => setCurrency(currency === "USD" ? "EUR" : "USD")}>
          {currency}
        </button>
        <button id="tick" onClick={() => setSeconds(seconds + 1)}>
          Tick
        </button>
      </nav>
      <Overview region={region} seconds={seconds} />
    </Settings>
  );
}
