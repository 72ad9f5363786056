page.part: Part {0}
page.needs: "Read first:"
page.optional: Optional
home.optional: "Optional:"
page.author: By {0}
page.edit: Edit this page
