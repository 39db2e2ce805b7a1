// Each column gets a filtered copy, which for most columns holds the same cards as before.
import { useState } from "react";

const STAGES = ["ideas", "ready", "doing", "review", "test", "done", "shipped", "archived"];

function makeCards() {
  return Array.from({ length: 1000 }, (_, id) => ({
    id,
    title: `card ${id}`,
    points: 1 + (id % 5),
    stage: id % STAGES.length,
  }));
}

function Card({ card, onAdvance }) {
  return (
    <article>
      <h3>{card.title}</h3>
      <p>{card.points} points</p>
      <button className="change" onClick={() => onAdvance(card)}>
        Advance
      </button>
    </article>
  );
}

function Column({ name, cards, onAdvance }) {
  const points = cards.reduce((sum, card) => sum + card.points, 0);
  return (
    <section>
      <h2>
        {name} ({points})
      </h2>
      {cards.map((card) => (
        <Card key={card.id} card={card} onAdvance={onAdvance} />
      ))}
    </section>
  );
}

export default function Board() {
  const [cards, setCards] = useState(makeCards);
  const advance = (moved) =>
    setCards(
      cards.map((card) =>
        card === moved ? { ...card, stage: (card.stage + 1) % STAGES.length } : card,
      ),
    );
  return (
    <main>
      <button id="create" onClick={() => setCards(makeCards())}>
        Create
      </button>
      <button id="clear" onClick={() => setCards([])}>
        Clear
      </button>
      {STAGES.map((name, stage) => (
        <Column
          key={name}
          name={name}
          cards={cards.filter((card) => card.stage === stage)}
          onAdvance={advance}
        />
      ))}
    </main>
  );
}
