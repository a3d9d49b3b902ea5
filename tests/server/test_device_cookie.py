def test_a_browser_gets_its_token_back_from_a_cookie_that_no_script_can_read(server):
    code, token = server.create("drumbl")
    path = f"api/rooms/{code}/device"
    cookie = server.request("PUT", path, token=token).headers["Set-Cookie"]
    value, *attributes = cookie.split("; ")
    assert set(attributes) == {"HttpOnly", "Max-Age=34560000", "SameSite=Strict"}
    assert server.request("GET", path, headers={"Cookie": value}).json == {"token": token}
    assert server.request("GET", path).json == {"token": None}
    assert "Max-Age=0" in server.request("DELETE", path).headers["Set-Cookie"]


def test_only_a_members_token_is_kept_and_it_opens_nothing_else(server):
    (code, token), (other, _) = server.create("drumbl"), server.create("drumbl")
    cookie = {"Cookie": f"droom_device={token}"}
    assert server.request("PUT", f"api/rooms/{other}/device", token=token).error == "bad_token"
    assert server.request("GET", f"api/rooms/{other}/device", headers=cookie).json["token"] is None
    assert server.request("DELETE", f"api/rooms/{code}", headers=cookie).error == "bad_token"
