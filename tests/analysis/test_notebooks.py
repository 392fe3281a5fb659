import os
import re
from functools import partial
from pathlib import Path

import nbclient
import nbformat
import pytest
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync

from conftest import QUICK, simulate
from mootcourt import analysis
from mootcourt.experiments import audit, selfplay, tournament, train

pytestmark = pytest.mark.slow
NOTEBOOKS = sorted((Path(analysis.__file__).parent / "notebooks").glob("*.ipynb"))


@pytest.fixture(scope="module")
def kernel():
    """One kernel for all the notebooks, since its start and its imports take longer than most of them."""
    manager = AsyncKernelManager()
    yield manager
    if manager.has_kernel:
        run_sync(manager.shutdown_kernel)(now=True)


def executed(path, kernel, run):
    """The notebook after it ran in the current folder, with no name left by an earlier one."""
    notebook = nbformat.read(path, 4)
    begin = f"import os\nos.chdir({os.getcwd()!r})\nos.environ['MOOTCOURT_RUN'] = {run!r}\n%reset -f"
    notebook.cells.insert(0, nbformat.v4.new_code_cell(begin))
    client = nbclient.NotebookClient(notebook, km=kernel, timeout=300)
    try:
        return client.execute()
    finally:
        client.kc.stop_channels()


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_ships_with_small_outputs_that_say_whether_they_are_simulated(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    outputs = [output for cell in cells for output in cell.outputs]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert ("imulated" in outputs[0].text) == ('model="sim"' in cells[0].source)
    texts = [output.get("text") or output.data["text/plain"] for output in outputs]
    assert not re.search(r"(?<![\w.])/\w+/|Warning", " ".join(texts))
    assert path.stat().st_size < 150_000


@pytest.mark.parametrize("given", [False, True])
@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs_on_its_own_simulation_or_on_a_given_folder(path, given, kernel):
    run = ""
    if given:
        keys = {"model": "sim", "limit": 2, "out": "mine", **QUICK}
        makers = {"auditing_a_judge": audit, "orchestrator": partial(train, trials=8, policy="playbook")}
        makers["comparing_models"] = partial(tournament, roster=["sim/a", "sim/b"])
        makers["selfplay"] = lambda limit, **keys: selfplay(tasks=limit, tests=limit, **keys)
        run = str(makers.get(path.stem, simulate)(**keys).folder)
    notebook = executed(path, kernel, run)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert "UserWarning" not in str(outputs)
    assert Path("runs").exists() != given
