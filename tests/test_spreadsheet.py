"""A CSV file opens as it was meant, in a spreadsheet in any of our languages."""

import csv

import pytest

from truc_widget.screens.spreadsheet import csv_text
from truc_widget.words.catalog import catalog

TEXT = """Pupil 4|Anna 2|Maria 2|Júlia 2|A 2|Dilluns 2|Abril|May|R2D2|1e|3o 2c|1st|-|#1|Anna-Maria|
علي 2|😀 2|¿Qui?|'Iolani|5!"""
NOT_TEXT = """=A1|-3|+34 600|@SUM(A1)| =1+1|\tAnna|1e5|007|3,5|1 000|50%|5 €|(5)|1 1/2|3-4|12:30|
1 pm|2020-01-02T10:00|#N/A"""
IN_ONE_LANGUAGE = {
    "en": "March 3|Marc 2|Apr-5|TRUE",
    "ca": "Març 2|2 de maig|Cert",
    "es": "Marzo 2|lunes 3/4/2020|Falso",
    "fr": "3 août|3 aout|Vrai",
}


def cells(listed):
    return listed.replace("\n", "").split("|")


def written(cell, lang="en"):
    ((text,),) = csv.reader([csv_text([[cell]], catalog(lang)).removeprefix("\ufeff")])
    return text


def test_text_that_stays_text_is_left_alone():
    assert list(map(written, cells(TEXT))) == cells(TEXT)


def test_what_would_be_a_formula_number_or_date_is_guarded():
    assert list(map(written, cells(NOT_TEXT))) == [f"'{cell}" for cell in cells(NOT_TEXT)]


def test_a_word_is_guarded_only_in_the_language_that_knows_it():
    for known_in, listed in IN_ONE_LANGUAGE.items():
        for cell in cells(listed):
            assert [lang for lang in IN_ONE_LANGUAGE if written(cell, lang) != cell] == [known_in]


@pytest.mark.parametrize(("lang", "gap"), [("en", ","), ("ca", ";"), ("es", ";"), ("fr", ";")])
def test_the_file_suits_the_spreadsheet_of_its_language(lang, gap):
    text = csv_text([['Àlex "A"; B', -3, ""]], catalog(lang))
    assert text == f'\ufeff"Àlex ""A""; B"{gap}-3{gap}""\r\n'
