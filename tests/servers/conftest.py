import pytest

from games.benchmarks._rig.postgres import Postgres, missing
from tests.needs import lacking
from tests.servers.sites import Site

DATABASES = ("sqlite", "postgres")


@pytest.fixture(scope="package")
def postgres():
    if lack := missing():
        lacking(lack)
    with Postgres() as server:
        yield server


@pytest.fixture(scope="package")
def site_on(request, tmp_path_factory):
    """Gives the shared site on a database: two servers, of which the first can search."""
    sites = {}

    def get(database, postgres):
        if database not in sites:
            site = Site(tmp_path_factory.mktemp(database), postgres)
            request.addfinalizer(site.__exit__)
            for searches in (True, False):
                site.launch(searches=searches).wait_until_up()
            sites[database] = site
        return sites[database]

    return get


@pytest.fixture(params=DATABASES)
def site(request, site_on):
    postgres = request.getfixturevalue("postgres") if request.param == "postgres" else None
    return site_on(request.param, postgres)


@pytest.fixture
def sqlite_site(site_on):
    return site_on("sqlite", None)


@pytest.fixture
def postgres_site(site_on, postgres):
    return site_on("postgres", postgres)
