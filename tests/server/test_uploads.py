TABLE = b"English,French\nsea,mer\nfarm,ferme"


def open_room(server, game):
    room = server.request("POST", "api/rooms", {"name": "Ann", "game": game}).json
    return f"api/rooms/{room['code']}/upload", room["token"]


def texts(answer):
    return [item["text"] for item in answer.json["items"]]


def test_the_host_is_asked_for_the_column_and_answers_in_the_query(server):
    path, token = open_room(server, "droll")
    assert server.request("PUT", path, TABLE, token=token).error == "pack_column"
    assert server.request("PUT", f"{path}?column=French", TABLE, token=token).json["count"] == 2
    assert texts(server.request("GET", path, token=token)) == ["mer", "ferme"]


def test_a_file_that_is_only_tried_leaves_the_list_alone(server):
    path, token = open_room(server, "droll")
    server.request("PUT", path, b"zoo", token=token)
    assert texts(server.request("POST", path, b"sea, farm", token=token)) == ["sea", "farm"]
    assert texts(server.request("GET", path, token=token)) == ["zoo"]
    assert server.request("POST", path, b"sea").status == 401


def test_the_items_of_a_list_can_be_sent_back_as_they_came(server):
    path, token = open_room(server, "droll")
    pack = b'theme,also\nWord,\n"Paris, France",city|capital\n1984,'
    items = server.request("POST", path, pack, token=token).json["items"]
    server.request("PUT", path, items, token=token)
    assert server.request("GET", path, token=token).json["items"] == items
    assert len(items) == 3


def test_a_program_learns_what_was_left_out_and_names_the_language(server):
    path, token = open_room(server, "droll")
    kept = server.request("PUT", path, b"Theme\nle chat\nla voiture\nla fraise", token=token).json
    assert kept["left_out"] == [{"line": 1, "text": "Theme", "reason": "heading"}]
    assert not server.request("GET", path, token=token).json["known"]
    assert server.request("GET", f"{path}?language=fr", token=token).json["known"]
    server.request("PUT", f"{path}?language=pt", b"gato", token=token)
    named = server.request("GET", path, token=token).json
    assert (named["items"][0]["language"], named["known"]) == ("pt", False)
    assert server.request("PUT", f"{path}?language=xx", b"a", token=token).error == "pack_language"
