// Rows are mapped to view models before they are rendered.
import { useState } from "react";

function makeUsers() {
  return Array.from({ length: 1000 }, (_, id) => ({
    id,
    first: `first${id}`,
    last: `last${id}`,
    team: `team ${id % 3}`,
    role: "member",
  }));
}

function Person({ person, onStar }) {
  return (
    <li className={person.starred ? "starred" : ""}>
      <button className="change" onClick={() => onStar(person.id)}>
        Star
      </button>
      <a href={person.page}>{person.fullName}</a>
      <ul>
        {person.tags.map((tag) => (
          <li key={tag}>{tag}</li>
        ))}
      </ul>
    </li>
  );
}

export default function Directory() {
  const [users, setUsers] = useState(makeUsers);
  const [starred, setStarred] = useState(-1);
  const people = users.map((user) => ({
    id: user.id,
    fullName: `${user.first} ${user.last}`,
    page: `/people/${user.id}`,
    tags: [user.team, user.role],
    starred: user.id === starred,
  }));
  return (
    <main>
      <button id="create" onClick={() => setUsers(makeUsers())}>
        Create
      </button>
      <button id="clear" onClick={() => setUsers([])}>
        Clear
      </button>
      <ul>
        {people.map((person) => (
          <Person key={person.id} person={person} onStar={setStarred} />
        ))}
      </ul>
    </main>
  );
}
