"""Nodes of different builds, and the balancers that a host may put before them."""

import os
import re
import shutil

import httpx

from punball.settings import BUILT_CLIENT
from tests.support.processes import Process, free_port, wait_for


def next_build(folder):
    """Today's page, as a later build in which every hashed file has changed."""
    shutil.copytree(BUILT_CLIENT, folder, ignore=shutil.ignore_patterns("*.br"))
    renamed = {}
    for file in list((folder / "assets").iterdir()):
        renamed[file.name] = file.rename(file.with_name(f"next-{file.name}")).name
    names = re.compile("|".join(map(re.escape, renamed)))
    for file in folder.rglob("*"):
        if file.suffix in (".html", ".js", ".css"):
            file.write_text(names.sub(lambda name: renamed[name[0]], file.read_text()))
    return folder


def plain_balancer(pool, nodes):
    """A round robin by request, under /games/, which never tries a second node. Returns its URL."""
    port, folder = free_port(), pool.path("balancer")
    folder.mkdir()
    url = f"http://127.0.0.1:{port}/games"
    servers = " ".join(f"server 127.0.0.1:{node.port};" for node in nodes)
    kinds = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
    (folder / "nginx.conf").write_text(f"""
        daemon off; pid nginx.pid; {"user root;" * (os.geteuid() == 0)}
        events {{}}
        http {{
            access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
            upstream nodes {{ {servers} }}
            server {{
                listen 127.0.0.1:{port};
                location /games/ {{
                    proxy_pass http://nodes/;
                    proxy_next_upstream off;
                    proxy_http_version 1.1;
                    proxy_set_header Host $http_host;
                    proxy_set_header Upgrade $http_upgrade;
                    proxy_set_header Connection $http_connection;
                }}
            }}
        }}""")
    pool.start(Process(["nginx", "-e", "stderr", "-p", folder, "-c", "nginx.conf"], folder / "log"))
    wait_for(lambda: httpx.get(f"{url}/healthz", trust_env=False))
    return url
