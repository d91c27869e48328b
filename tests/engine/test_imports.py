from graphlib import TopologicalSorter

import grimp


def test_no_files_import_each_other_in_a_circle():
    """Imports inside functions count, and those for type checking."""
    graph = grimp.build_graph("games", "solitaire_site", cache_dir=None)
    imports = {one: graph.find_modules_directly_imported_by(one) for one in graph.modules}
    assert len([*TopologicalSorter(imports).static_order()]) > 300
