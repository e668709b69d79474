import re

from build_scripts.project import ROOT


def test_the_examples_for_qa_engineers_run(page, site_url):
    manual = (ROOT / "docs" / "qa.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", manual, flags=re.DOTALL)
    assert len(examples) == 2
    for example in examples:
        names = {}
        exec(example, names)
        [test] = [value for name, value in names.items() if name.startswith("test_")]
        test(page, site_url)

    [script] = re.findall(r"```js\n(.*?)```", manual, flags=re.DOTALL)
    page.evaluate("window.landed = []; slot.on('hold_respin', event => landed.push(event.new_coins.length))")
    page.evaluate(f"async () => {{ {script} }}")
    assert page.evaluate("landed") == [0, 0, 0, 0, 1, 0, 0, 0]
