import { readWorkbook } from "./sheets";

onmessage = async ({ data }: MessageEvent<Blob>) => {
  postMessage(await readWorkbook(data));
};
