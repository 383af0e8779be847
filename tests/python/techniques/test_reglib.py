from benchmarks.reglib import TECHNIQUES, TRAP_TITLE, outcomes


def test_every_listed_deduction_is_found_and_no_trap_fires(corpus):
    by_title = outcomes(corpus / "techniques" / "reglib-1.3.txt")
    assert set(by_title) == {technique.title for technique in TECHNIQUES.values()} | {TRAP_TITLE}
    assert [title for title, results in by_title.items() if not all(results)] == []
