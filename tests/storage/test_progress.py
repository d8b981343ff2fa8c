def test_two_windows_keep_each_others_lessons(launch):
    first, second = launch(), launch()
    for name in "abcde":
        first.lessons_learnt.add(name)
    second.lessons_learnt.add("f")
    second.warnings_explained.add("loop")
    store = launch()
    assert (list(store.lessons_learnt), list(store.warnings_explained)) == ([*"abcdef"], ["loop"])
    assert "f" in store.lessons_learnt
    assert "loop" not in store.lessons_learnt
