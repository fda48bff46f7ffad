def repeatable(result):
    """An arena's result, as data, without the times."""
    data = result if isinstance(result, dict) else result.as_dict()
    bots = [{key: bot[key] for key in bot if "ms" not in key.split("_")} for bot in data["bots"]]
    return data | {"bots": bots, "matches": [repeatable(match) for match in data["matches"]]}
