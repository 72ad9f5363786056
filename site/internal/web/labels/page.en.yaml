language.name: English

page.skip: Skip to the text
page.contents: Contents
page.language: change the language
page.dark: Dark theme
page.lesson: Lesson {0}
page.exercise: Exercise {0}
page.all-lessons: All lessons
page.turn: Previous and next lesson
page.previous: Previous
page.next: Next
page.value: Computed as {0}
page.done: Done
page.to-do: Not done
page.fallback: This lesson is not yet in English, so it is shown in {0}.
page.stale: This section has changed in another language, and may be out of date here.
page.downloads: Take this lesson’s code to your own editor.
page.module: Go module (.zip)
page.notebook: Notebook (.ipynb)
page.licenses: Licences of the software on this site

callout.note: Note
callout.tip: Tip
callout.warning: Warning
callout.erratum: Correction
callout.hint: Hint
callout.hint-number: Hint {0}
callout.solution: Solution

cell.output: Output
cell.from: from package {0}
cell.diff: changes since {0}
cell.expect: meant to fail

search.open: Search

home.start: Start reading
home.lessons: Lessons
home.run: Change the code
home.run-text: Edit any example and run it on the page. There is nothing to install.
home.step: Watch it think
home.step-text: Step through a program line by line, forwards and backwards.
home.check: Try it yourself
home.check-text: Exercises check your answer, and show you where it goes wrong.

missing.title: Page not found
missing.text: There is no page at this address. It may have been moved or renamed.
missing.home: Go to the home page
