// Names that no module imports: assets.py defines STYLES, and Plotly's script defines Plotly.
declare const STYLES: string;
declare const Plotly: any;
