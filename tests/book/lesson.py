"""A chapter's prose and code, for tests that compare what it says with what gtlib computes."""

import ast
import re
from functools import cache, cached_property
from pathlib import Path

import nbformat
from questions import questions_in

import gtlib as gt
from tests.book.quoted import entries, fractions_quoted, fractions_shown, has_formula, has_numbers

CHAPTERS = Path(__file__).parents[2] / "book" / "chapters"
# A part begins at an exercise, or at a section's heading or the label above it.
PART = re.compile(r"(?<!\)=)\n(?=(?:\([\w-]+\)=\n)?## |:+\{exercise\})")
ANSWER = re.compile(r"\{admonition\} Answer\n *:class: dropdown\n(.*?):::", re.DOTALL)
split = cache(PART.split)


def formulas(lines, letter):
    """Lines as a chapter writes them, such as 3 - 5p."""
    for start, slope in lines:
        term = f"{'-' if slope < 0 else '+'} {abs(slope) if abs(slope) != 1 else ''}{letter}"
        yield f"{start or ''} {term if slope else ''}".strip(" +")


class Lesson:
    def __init__(self, name):
        self.cells = nbformat.read(CHAPTERS / f"{name}.ipynb", as_version=4).cells
        self.markdown = "\n".join(c.source for c in self.cells if c.cell_type == "markdown")
        self.questions = questions_in(self.markdown)
        self.claims = []  # for each check so far: its part, and how to find its fractions there

    @classmethod
    def numbered(cls, number):
        (path,) = CHAPTERS.glob(f"{number:02}-*.ipynb")
        return cls(path.stem)

    def part(self, where):
        """The exercise with its solution, or else the section, that holds a label.

        The "opening" is what comes before the first section, and the "page" is everything.
        A number stands for that answer in the lab, counted from 1. A question's name gives that
        question alone, with its options and replies.
        """
        if where in self.questions:
            return re.search(rf":name: {where}\n(.*?)\n::::", self.markdown, re.DOTALL)[1]
        if isinstance(where, int):
            return ANSWER.findall(self.markdown)[where - 1]
        parts = split(self.markdown)
        if where in ("opening", "page"):
            return parts[0] if where == "opening" else self.markdown
        found = [part for part in parts if f":label: {where}\n" in part or f"({where})=" in part]
        assert len(found) == 1, f"{len(found)} parts have the label {where}."
        return found[0]

    def quotes(self, where, *values):
        """Fail unless a part has the values of one statement, in order and close together."""
        values = [entries(value) for value in values]
        wanted = ", ".join(map(str, entries(values)))
        assert has_numbers(self.part(where), *values), f"{where} doesn't quote {wanted}."
        self.claims.append((where, lambda text: fractions_quoted(text, *values)))

    def answers(self, name, *values):
        """Fail unless the option that a question calls right has these values."""
        (right,) = (option.words for option in self.questions[name].options if option.is_right)
        assert has_numbers(right, *map(entries, values)), f"{name} calls {right} right."
        self.quotes(name, *values)

    def shows(self, where, *formulas):
        """Fail unless a part has each formula."""
        missing = [formula for formula in formulas if not has_formula(self.part(where), formula)]
        assert not missing, f"{where} doesn't show {missing}."
        self.claims.append((where, lambda text: fractions_shown(text, *formulas)))

    def cells_of_matrices(self, label):
        """The matrices in one exercise and its solution, as rows of text."""
        bodies = re.findall(r"\\begin\{pmatrix\}(.*?)\\end\{pmatrix\}", self.part(label), re.DOTALL)
        return [[row.split("&") for row in body.split(r"\\")] for body in bodies]

    def games(self, label):
        """The same matrices as games, leaving out those that hold a letter or a pair."""
        matrices = self.cells_of_matrices(label)
        return [gt.Game(m) for m in matrices if not re.search("[a-z,]", "".join(map("".join, m)))]

    @cached_property
    def names(self):
        """What the code cells define. What they display, or draw on axes, is left to nbval."""
        names = {}
        for cell in self.cells:
            if cell.cell_type == "code" and not re.search(r"\.ax(es)?\b", cell.source):
                module = ast.parse(cell.source)
                module.body = [s for s in module.body if not isinstance(s, ast.Expr)]
                exec(compile(module, "cell", "exec"), names)
        return names

    def solution_code(self, label):
        """Run a solution's Python after the chapter's, and return the value of its last line."""
        solution = self.markdown.split(f"{{solution}} {label}\n")[1].split("{exercise}")[0]
        *lines, last = re.search(r"```python\n(.*?)\n```", solution, re.DOTALL)[1].splitlines()
        names = dict(self.names)
        exec("\n".join(lines), names)
        return eval(last, names)


ROOT = Path(__file__).parents[2]


KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
