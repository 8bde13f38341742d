"""Running the site's commands in this process."""


def run(app, *arguments, stdin=None):
    return app.test_cli_runner().invoke(args=list(map(str, arguments)), input=stdin)


def success_of(result):
    assert result.exit_code == 0, result.output or result.exception
    return result


def failure_of(result):
    assert result.exit_code != 0
    [line] = result.stderr.splitlines()
    return line
