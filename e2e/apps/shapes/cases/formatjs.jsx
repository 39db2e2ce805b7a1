import { useIntl } from "react-intl";

export function App({ label, items }) {
  const intl = useIntl();
  const { formatMessage } = intl;
  return (
    <main title={intl.formatMessage({ defaultMessage: "Hello {label}" }, { label })}>
      {items.map((item) => (
        <p key={item}>{formatMessage({ defaultMessage: "Pick {item}" }, { item })}</p>
      ))}
    </main>
  );
}
