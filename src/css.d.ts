/** A style sheet is imported for its effect alone: the bundler gathers them all into the site's. */
declare module "*.css" {}
