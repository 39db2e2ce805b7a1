export const name = "the light part";
