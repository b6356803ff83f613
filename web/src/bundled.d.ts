// The bundler imports these files as text.
declare module "*.txt" {
  const text: string;
  export default text;
}
declare module "*.csv" {
  export { default } from "*.txt";
}
declare module "*.py" {
  export { default } from "*.txt";
}
declare module "*.json" {
  export { default } from "*.txt";
}
