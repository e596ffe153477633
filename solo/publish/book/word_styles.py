"""The page and the styles of a Word document. A reader restyles the book by changing these."""

from typing import Any

from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor

TEXT_WIDTH, TEXT_HEIGHT = Mm(140), Mm(200)
SERIF, SANS, MONO = "Palatino Linotype", "Arial", "Courier New"
INK, ACCENT, GREY = "211D1A", "8A2F23", "625A52"
CENTRE = WD_ALIGN_PARAGRAPH.CENTER

# Each has a font, size and colour, the points before and after it, and whatever else it needs.
_PARAGRAPHS: dict[str, tuple[str, float, str, int, int, dict[str, Any]]] = {
    "Normal": (SERIF, 11, INK, 0, 0, {"line_spacing": 1.12, "widow_control": True}),
    "Body Text": (SERIF, 11, INK, 0, 0, {"first_line_indent": Pt(16)}),
    "First Paragraph": (SERIF, 11, INK, 6, 0, {}),
    "Title": (SERIF, 34, INK, 190, 14, {"alignment": CENTRE}),
    "Subtitle": (SERIF, 14, ACCENT, 0, 30, {"alignment": CENTRE}),
    "Imprint": (SERIF, 10, GREY, 4, 4, {"alignment": CENTRE}),
    "Heading 1": (SERIF, 22, INK, 48, 20, {"alignment": CENTRE, "page_break_before": True}),
    "Heading 2": (SERIF, 17, INK, 34, 10, {"alignment": CENTRE}),
    "Heading 3": (SERIF, 11, ACCENT, 14, 4, {"alignment": CENTRE}),
    "Heading 4": (SERIF, 11, INK, 12, 4, {}),
    "Heading 5": (SERIF, 11, GREY, 12, 4, {}),
    "TOC Heading": (SERIF, 22, INK, 48, 20, {"alignment": CENTRE, "page_break_before": True}),
    "toc 1": (SERIF, 12, INK, 8, 2, {}),
    "toc 2": (SERIF, 11, INK, 0, 2, {"left_indent": Pt(18)}),
    "Quote": (SERIF, 11, INK, 6, 6, {"left_indent": Pt(24), "right_indent": Pt(24)}),
    "Dice": (SANS, 8.5, GREY, 7, 7, {"left_indent": Pt(16), "keep_together": True}),
    "Byline": (SANS, 8, ACCENT, 10, 0, {"keep_with_next": True}),
    "Scene Break": (SERIF, 11, ACCENT, 8, 4, {"alignment": CENTRE, "keep_with_next": True}),
    "Picture": (SERIF, 11, INK, 10, 8, {"alignment": CENTRE}),
    "Caption": (SERIF, 9, GREY, 0, 10, {"alignment": CENTRE}),
    "Code": (MONO, 9, INK, 6, 6, {"left_indent": Pt(16)}),
    "Entry": (SERIF, 10, INK, 3, 3, {"left_indent": Pt(16), "first_line_indent": Pt(-16)}),
    "Sheet": (
        SERIF,
        10,
        INK,
        2,
        2,
        {"left_indent": Pt(72), "first_line_indent": Pt(-72), "keep_with_next": True},
    ),
    "Footer": (SERIF, 9, GREY, 0, 0, {"alignment": CENTRE}),
}


def set_up(document: Document, language: str) -> dict[str, str]:
    """Gives the id of each style, by its name."""
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = Mm(35)
    page.top_margin = page.bottom_margin = Mm(30)
    page.different_first_page_header_footer = True
    number = f'<w:fldSimple {nsdecls("w")} w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'
    page.footer.paragraphs[0]._p.append(parse_xml(number))
    styles, ids = document.styles, {}
    for name, (font, size, colour, before, after, more) in _PARAGRAPHS.items():
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        style = styles[name]
        # The stock styles name a theme's fonts, which would win over ours.
        for stock in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:contextualSpacing"):
            stock.getparent().remove(stock)
        style.font.name, style.font.size = font, Pt(size)
        style.font.color.rgb = RGBColor.from_string(colour)
        style.font.italic = name in ("Subtitle", "Quote", "Caption", "Heading 5")
        style.font.bold = name == "Heading 4"
        style.font.small_caps = name == "Heading 3"
        for setting, value in {
            "space_before": Pt(before),
            "space_after": Pt(after),
            **more,
        }.items():
            setattr(style.paragraph_format, setting, value)
        ids[name] = style.style_id
    line = '<w:left w:val="single" w:sz="12" w:space="8" w:color="CDBFA8"/>'
    rule = f"<w:pBdr {nsdecls('w')}>{line}</w:pBdr>"
    styles["Dice"].element.pPr.find(qn("w:spacing")).addprevious(parse_xml(rule))
    for setting in styles.element.xpath("//w:lang"):
        setting.set(qn("w:val"), language)
    return ids
