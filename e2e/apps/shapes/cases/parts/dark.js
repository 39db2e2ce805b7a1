export const name = "the dark part";
