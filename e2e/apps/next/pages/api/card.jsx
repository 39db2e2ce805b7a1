import { ImageResponse } from "next/og.js";
import { Card } from "../../app/card.jsx";

export default async function handler(_request, response) {
  const image = new ImageResponse(<Card title="Tea" />, { width: 200, height: 100 });
  response.json({ bytes: (await image.arrayBuffer()).byteLength });
}
