import { render } from "preact";

render(<h1>wordgames</h1>, document.getElementById("app") as HTMLElement);
