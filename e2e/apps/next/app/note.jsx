"use client";

export function Note({ color }) {
  return (
    <aside>
      <p>Fresh today</p>
      <style jsx>{`
        p {
          color: ${color};
        }
      `}</style>
    </aside>
  );
}
