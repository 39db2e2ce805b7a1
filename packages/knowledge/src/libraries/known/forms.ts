import type { Description, Descriptions, ObjectDescription } from "../format.js";
import {
  action,
  alias,
  ANY,
  changesInPlace,
  component,
  computes,
  derives,
  hook,
  looksUp,
  members,
  object,
  OUTSIDE,
  peeks,
  PRIMITIVE,
  record,
  tuple,
  type Details,
  type Library,
} from "./build.js";

export const HOOK_FORM = "react-hook-form changes a form's values and state in place";
const FIELD_FORM = "a form instance gives the latest values, and does not render again for them";

/** `watch` and `register` count on a render of the component that made the form, and of all below it. */
function formMethods(below: Details): ObjectDescription {
  const changing = changesInPlace(HOOK_FORM);
  const getter = looksUp(ANY, {
    knownIncompatible: HOOK_FORM,
    reads: HOOK_FORM,
    changing: ["result"],
    cheap: true,
  });
  const unsubscribed = { ...getter, shows: HOOK_FORM };
  return object({
    watch: { ...getter, ...below },
    getValues: unsubscribed,
    // Its second argument is a form state that the caller subscribes to.
    getFieldState: { ...unsubscribed, overloads: [{ when: "secondMayBeFunction", shows: null }] },
    // `reset` forgets the fields, and counts on the next render to register them again.
    register: looksUp(changing, { reads: HOOK_FORM, cheap: true, ...below }),
    formState: changing,
    "clearErrors reset resetField setError setFocus setValue trigger unregister": action(),
  });
}

function hookForm(): Description {
  const changing = changesInPlace(HOOK_FORM);
  const field = record({ "onChange onBlur": action(), name: PRIMITIVE });
  return object({
    // Whatever is spread into it is a form, even if it comes from another module's hook.
    FormProvider: changing,
    useForm: hook(formMethods({}), { changing: ["result.formState"] }),
    useFormContext: hook(
      { ...formMethods({ shows: HOOK_FORM }), nullable: true },
      { changing: ["result.formState"], shared: ["result"] },
    ),
    useFormState: hook(changing, { changing: ["result"] }),
    useController: hook(object({ field, "formState fieldState": changing }), {
      changing: ["result.formState", "result.fieldState"],
    }),
    useFieldArray: hook(
      record({ "append prepend insert remove swap move update replace": action() }),
    ),
  });
}

function resolver(name: string): () => Description {
  return () => object({ [name]: derives() });
}

function formik(): Description {
  const bag = record({
    // Each is a new function whenever the state that it reads is new.
    "getFieldProps getFieldMeta": derives(),
    [`handleBlur handleChange handleReset handleSubmit resetForm setErrors setFieldError
      setFieldTouched setFieldValue setFormikState setStatus setSubmitting setTouched setValues
      submitForm validateField validateForm`]: action(),
    "dirty isSubmitting isValid isValidating submitCount": PRIMITIVE,
  });
  const field = record({ "onChange onBlur": action() });
  const helpers = record({ "setValue setTouched setError": action() });
  return object({
    useFormik: hook(bag),
    useFormikContext: hook({ ...bag, nullable: true }),
    useField: hook(tuple(field, OUTSIDE, helpers)),
    "getIn setIn": derives(),
  });
}

function formInstance(others?: Descriptions): ObjectDescription {
  return object({
    "getFieldValue getFieldError getFieldWarning": peeks(FIELD_FORM),
    // These make an object that the caller may change.
    "getFieldsValue getFieldsError": derives(ANY, { shows: FIELD_FORM }),
    "isFieldTouched isFieldsTouched isFieldValidating": computes({ shows: FIELD_FORM }),
    "setFieldValue setFieldsValue setFields resetFields validateFields submit": action(),
    ...others,
  });
}

function fieldForm(): Description {
  const hooks = { useForm: hook(tuple(formInstance())), useWatch: hook() };
  return object({ ...hooks, default: component({ properties: members(hooks) }) });
}

function antdForm(): Description {
  const form = formInstance({ scrollToField: action() });
  return component({
    properties: members({
      useForm: hook(tuple(form)),
      useFormInstance: hook({ ...form, nullable: true }, { shared: ["result"] }),
      useWatch: hook(),
    }),
  });
}

function antd(): Description {
  const notices = { "open success info warning error destroy": action() };
  const [message, notification] = [{ ...notices, loading: action() }, notices];
  const dialogs = { "confirm info success warning error": action() };
  const api = record({
    message: object(message),
    notification: object(notification),
    modal: object(dialogs),
  });
  return object({
    Form: antdForm(),
    App: component({ properties: members({ useApp: hook(api) }) }),
    Modal: component({
      properties: members({ ...dialogs, useModal: hook(tuple(object(dialogs))) }),
    }),
    message: object({ ...message, useMessage: hook(tuple(object(message))) }),
    notification: object({ ...notification, useNotification: hook(tuple(object(notification))) }),
  });
}

export const FORMS: Library = {
  "react-hook-form": hookForm,
  "@hookform/resolvers/zod": resolver("zodResolver"),
  "@hookform/resolvers/yup": resolver("yupResolver"),
  "@hookform/resolvers/standard-schema": resolver("standardSchemaResolver"),
  formik,
  "rc-field-form": fieldForm,
  "@rc-component/form": () => alias("rc-field-form"),
  antd,
  "antd/es/form": () => object({ default: alias("antd", "Form") }),
  "antd/lib/form": () => alias("antd/es/form"),
};
