import { useSay } from "../state/language";

export function FileButton({ onFile }: { onFile: (file: File) => void }) {
  const say = useSay();
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = ""; // so that the same file can be opened again
  };
  return (
    <label class="button">
      {say("openFile")}
      <input type="file" class="unseen" onChange={onChange} />
    </label>
  );
}
