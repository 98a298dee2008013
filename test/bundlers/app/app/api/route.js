import { transliterate } from "dabira";

export const POST = async (request) => new Response(await transliterate(await request.text()));
