/** The build gathers the stylesheets that scripts import into one. */
declare module "*.css";
