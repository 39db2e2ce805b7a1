import { describe } from "vitest";
import { app, appWithin, staysCached, staysFresh } from "./claims.js";

describe("i18next", () => {
  const settings = `{ lng: "en", initAsync: false, resources: { en: { translation: { hi: "Hello" } }, sv: { translation: { hi: "Hej" } } } }`;
  const instance = `import { createInstance } from "i18next";
    import { I18nextProvider, Trans, useTranslation } from "react-i18next";
    const core = createInstance(); core.init(${settings}); const given = { name: "A" };`;
  const within = (content: string): string =>
    instance +
    appWithin("I18nextProvider i18n={core}", "const { t, i18n } = useTranslation();", content);
  const change = `<button onClick={() => i18n.changeLanguage("sv")} />`;
  staysCached("t", within(`{t("hi", same)}`));
  staysCached(
    "t, with a key of unknown type,",
    `${instance} import { useState } from "react";
    ${appWithin("I18nextProvider i18n={core}", `const [t] = useTranslation(); const [key] = useState("hi");`, "{t(key, same)}")}`,
  );
  staysFresh("t", within(`${change}{t("hi")}`), "Hej");
  staysFresh("i18n.t", within(`${change}{i18n.t("hi")}`), "Hej");
  staysFresh("the language", within(`${change}<b>{[i18n.language]}</b>`), "<b>sv");
  staysFresh("<Trans>", within(`${change}<Trans i18nKey="hi" />`), "Hej");
  staysFresh(
    "a child that imports t",
    `import { changeLanguage, init, t } from "i18next"; init(${settings});
    function Greeting() { return <b>{t("hi")}</b>; }
    ${app("", `<button onClick={() => changeLanguage("sv")} /><Greeting />`)}`,
    "Hej",
  );
});

/** `Inner` shows `content`, within a provider whose language is Swedish from the render `from` on. */
function switching(provider: string, body: string, content: string, from: number): string {
  return `const given = { name: "A" }, messages = { en: { hi: "Hello {name}" }, sv: { hi: "Hej {name}" } };
    ${app(body, content, "Inner")}
    function App(props) {
      const locale = props.tick < ${from} ? "en" : "sv";
      return <${provider} locale={locale} timeZone="UTC" messages={messages[locale]}><Inner {...props} /></${provider}>;
    }`;
}

describe("react-intl", () => {
  const program = (from: number): string => `import { IntlProvider, useIntl } from "react-intl";
    ${switching("IntlProvider", "const intl = useIntl();", `{intl.formatMessage({ id: "hi" }, same)}`, from)}`;
  staysCached("formatMessage", program(9));
  staysFresh("formatMessage", program(1), "Hej A");
});

describe.each([
  ["use-intl", "IntlProvider"],
  ["next-intl", "NextIntlClientProvider"],
])("%s", (source, provider) => {
  const program = (
    from: number,
  ): string => `import { ${provider}, useTranslations } from "${source}";
    function useMessages() { const t = useTranslations(); return { t, greet: (user) => t("hi", user) }; }
    ${switching(provider, "const { t, greet } = useMessages();", `{t("hi", same)}{t.rich("hi", same)}{greet(same)}`, from)}`;
  staysCached("t, behind the app's own hook,", program(9));
  staysFresh("t, behind the app's own hook,", program(1), "Hej AHej AHej A");
});

describe("Lingui", () => {
  const within = (content: string): string => `import { setupI18n } from "@lingui/core";
    import { I18nProvider, useLingui } from "@lingui/react";
    const given = { name: "A" };
    const core = setupI18n({ locale: "en", messages: { en: { hi: ["Hello ", ["name"]] }, sv: { hi: ["Hej"] } } });
    ${appWithin("I18nProvider i18n={core}", "const { _, i18n } = useLingui();", content)}`;
  const change = `<button onClick={() => i18n.activate("sv")} />`;
  staysCached("_", within(`{_("hi", same)}`));
  staysFresh("_ and i18n._", within(`${change}{_("hi")}{i18n._("hi")}`), "HejHej");
});
