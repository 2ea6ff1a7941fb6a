// Names that no module imports: .ci/build.js defines STYLES, and Plotly's script defines Plotly.
declare const STYLES: string;
declare const Plotly: any;

// Imports that .ci/build.js resolves.
declare module "*.css";
declare module "every-lesson";
declare module "every-page";
