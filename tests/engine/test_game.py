from droom.engine import Game


def test_the_contract_has_at_most_20_public_methods():
    members = {name: value for name, value in vars(Game).items() if not name.startswith("_")}
    methods = [name for name, value in members.items() if hasattr(value, "__get__")]
    assert "apply" in methods
    assert len(methods) <= 20
