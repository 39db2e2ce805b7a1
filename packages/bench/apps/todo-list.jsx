// The handler closes over the list, so it is new whenever one item changes.
import { useState } from "react";

function makeTodos() {
  return Array.from({ length: 1000 }, (_, id) => ({
    id,
    title: `task ${id}`,
    done: false,
    urgent: id % 5 === 0,
  }));
}

function TodoItem({ todo, onToggle }) {
  return (
    <li className={todo.done ? "done" : ""}>
      <button className="change" onClick={() => onToggle(todo.id)}>
        {todo.done ? "Undo" : "Do"}
      </button>
      <span style={{ fontWeight: todo.urgent ? 700 : 400 }}>{todo.title}</span>
    </li>
  );
}

export default function Todos() {
  const [todos, setTodos] = useState(makeTodos);
  const toggle = (id) =>
    setTodos(todos.map((todo) => (todo.id === id ? { ...todo, done: !todo.done } : todo)));
  const left = todos.filter((todo) => !todo.done).length;
  return (
    <main>
      <button id="create" onClick={() => setTodos(makeTodos())}>
        Create
      </button>
      <button id="clear" onClick={() => setTodos([])}>
        Clear
      </button>
      <ul>
        {todos.map((todo) => (
          <TodoItem key={todo.id} todo={todo} onToggle={toggle} />
        ))}
      </ul>
      <footer>{left} left</footer>
    </main>
  );
}
