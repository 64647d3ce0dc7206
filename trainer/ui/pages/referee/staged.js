// Tells Python what lies on the table, checked or not. It is sent as state, which a tap on a tab
// straight afterwards can't displace.

export default function ({ parentElement, data: { table }, setStateValue }) {
  removeEventListener("staged", window.reportStaged);
  window.reportStaged = ({ detail: staging }) => {
    if (parentElement.isConnected) setStateValue("staged", { table, staging, id: Math.random() });
  };
  addEventListener("staged", window.reportStaged);
}
