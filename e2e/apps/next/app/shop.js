"use client";

export { App } from "../src/App.tsx";
