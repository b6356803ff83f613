// Takes a file dropped anywhere on the page, which the browser would otherwise leave to show.
import { useLayoutEffect, useState } from "preact/hooks";
import { useSay } from "../state/language";

function bringsFile(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes("Files") ?? false;
}

export function DropZone({ onFile }: { onFile: (file: File) => void }) {
  const say = useSay();
  const [isHovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    document.ondragover = (event) => {
      if (!bringsFile(event)) return;
      event.preventDefault();
      setHovering(true);
    };
    document.ondrop = (event) => {
      if (!bringsFile(event)) return;
      event.preventDefault();
      setHovering(false);
      const file = event.dataTransfer?.files[0];
      if (file) onFile(file);
    };
  }, [onFile]);
  return isHovering ? (
    <div class="drop-zone" onDragLeave={() => setHovering(false)}>
      {say("dropHere")}
    </div>
  ) : null;
}
