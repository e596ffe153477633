"""Paragraphs as Word's XML. python-docx's own calls search the whole document for each one."""

from collections.abc import Sequence
from html import escape

from docx.oxml.ns import nsdecls

from solo.publish.book.markup import Node, Run
from solo.publish.book.model import Book
from solo.publish.book.pictures import Picture
from solo.publish.book.quotes import curled
from solo.publish.book.word_styles import ACCENT, MONO, TEXT_HEIGHT, TEXT_WIDTH

EMU_PER_PIXEL = 9525
INDENT, MARGIN = 280, 320  # twentieths of a point
# In the order that Word insists on.
_LOOKS = {
    "code": f'<w:rFonts w:ascii="{MONO}" w:hAnsi="{MONO}"/>',
    "strong": "<w:b/>",
    "em": "<w:i/>",
    "s": "<w:strike/>",
    "link": f'<w:color w:val="{ACCENT}"/><w:u w:val="single"/>',
    "sup": '<w:vertAlign w:val="superscript"/>',
}
_DRAWING = (
    '<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent {size}/>'
    '<wp:docPr id="{id}" name="{file}" descr="{about}"/>'
    f"<a:graphic {nsdecls('a', 'pic')}>"
    '<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture">'
    '<pic:pic><pic:nvPicPr><pic:cNvPr id="0" name="{file}"/><pic:cNvPicPr/></pic:nvPicPr>'
    '<pic:blipFill><a:blip r:embed="{file}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>'
    '<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"/>'
    "</pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
)


class WordText:
    def __init__(self, book: Book, styles: dict[str, str]) -> None:
        self.pictures, self.styles = book.pictures, styles
        self.english = book.edition.language.lower().startswith("en")
        self.count = 0  # Bookmarks and drawings each need a number of their own.
        self.addresses: dict[str, str] = {}  # Each link to the web, and its id.

    def paragraph(self, style: str, inside: str, layout: str = "") -> str:
        return f'<w:p><w:pPr><w:pStyle w:val="{self.styles[style]}"/>{layout}</w:pPr>{inside}</w:p>'

    def line(self, style: str, text: str) -> str:
        return self.paragraph(style, self.words(text)) if text else ""

    def words(self, text: str, *styles: str) -> str:
        return self._run(Run(text, styles))

    def marked(self, id: str, inside: str) -> str:
        self.count += 1
        start = f'<w:bookmarkStart w:id="{self.count}" w:name="{id}"/>'
        return f'{start}{inside}<w:bookmarkEnd w:id="{self.count}"/>'

    def link(self, id: str, text: str) -> str:
        return f'<w:hyperlink w:anchor="{id}">{self.words(text)}</w:hyperlink>'

    def nodes(self, nodes: Sequence[Node], style: str, depth: int = 0) -> str:
        return "".join(self._node(node, style, depth) for node in nodes)

    def runs(self, runs: Sequence[Run]) -> str:
        return "".join(map(self._run, curled(runs) if self.english else runs))

    def _node(self, node: Node, style: str, depth: int, bullet: str = "") -> str:
        tag, runs = node.tag, node.runs
        if tag == "hr":
            return self.line("Scene Break", "*  *  *")
        if tag == "pre":
            return self.paragraph("Code", self.words(runs[0].text))
        if tag == "table":
            return self._table(node)
        if tag in ("ul", "ol"):
            return "".join(
                self._node(child, style, depth + 1, "" if at else "•" if tag == "ul" else f"{n}.")
                for n, item in enumerate(node.children, node.start)
                for at, child in enumerate(item.children)
            )
        if node.children or tag in ("aside", "details"):
            style = style if style == "Dice" else "Quote"
            title = self.runs([run._replace(styles=(*run.styles, "strong")) for run in runs])
            return (title and self.paragraph(style, title)) + self.nodes(
                node.children, style, depth
            )
        words = self.runs(runs)
        if len(runs) == 1 and "<w:drawing>" in words:
            layout = "<w:keepNext/>" * bool(runs[0].text)
            return self.paragraph("Picture", words, layout) + self.line("Caption", runs[0].text)
        if depth:
            indent = f'<w:ind w:left="{INDENT * depth + MARGIN}" w:hanging="{INDENT}"/>'
            return self.paragraph(style, self.words(f"{bullet}\t") + words, indent)
        if style == "Body Text" and "<w:br/>" in words:
            style = "First Paragraph"
        return self.paragraph("Heading 4" if tag == "h4" else style, words)

    def _table(self, table: Node) -> str:
        rows = [row.children for group in table.children for row in group.children]
        column = f'<w:gridCol w:w="{TEXT_WIDTH.twips // len(rows[0])}"/>'
        body = "</w:tr><w:tr>".join(
            "".join(f"<w:tc>{self.paragraph('Entry', self.runs(c.runs))}</w:tc>" for c in row)
            for row in rows
        )
        return (
            '<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="5000" w:type="pct"/>'
            f"</w:tblPr><w:tblGrid>{column * len(rows[0])}</w:tblGrid><w:tr>{body}</w:tr></w:tbl>"
            "<w:p/>"
        )

    def _run(self, run: Run) -> str:
        if run.picture and (picture := self.pictures.find(run.picture)):
            return self._drawing(picture, run.text)
        text = escape(f"[{run.text or 'picture'}]" if run.picture else run.text, quote=False)
        for mark, element in (("\n", "<w:br/>"), ("\t", "<w:tab/>")):
            text = text.replace(mark, f'</w:t>{element}<w:t xml:space="preserve">')
        styles = (*run.styles, "link") if run.link else run.styles
        looks = "".join(xml for name, xml in _LOOKS.items() if name in styles) if styles else ""
        look = looks and f"<w:rPr>{looks}</w:rPr>"
        made = f'<w:r>{look}<w:t xml:space="preserve">{text}</w:t></w:r>'
        if run.link:
            return f'<w:hyperlink r:id="{self._address(run.link)}">{made}</w:hyperlink>'
        return made

    def _address(self, link: str) -> str:
        return self.addresses.setdefault(link, f"link-{len(self.addresses)}")

    def _drawing(self, picture: Picture, about: str) -> str:
        self.count += 1
        scale = min(EMU_PER_PIXEL, TEXT_WIDTH / picture.width, TEXT_HEIGHT / picture.height)
        size = f'cx="{round(picture.width * scale)}" cy="{round(picture.height * scale)}"'
        return _DRAWING.format(size=size, id=self.count, file=picture.file, about=escape(about))
